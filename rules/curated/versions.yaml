# Version tests keep their branch. A version that is only printed stays the real one.

- old: __version__
  why: A test of the version would choose another branch than the one that the code ran with.
  variants:
  - when: era == '1.x' and not site.shown
    new: helpers.version_1x.full_version
    example: |
      [paddle.__version__.startswith('2.'), paddle.__version__ < '2', paddle.__version__.split('.')[1]]
  - when: target >= '3.0' and site.fits_oldest_target and tests_only_major(2)
    new: helpers.version_2x.full_version
    example: paddle.__version__.startswith('2.')
    same_as: paddle.__version__.startswith('2.')

- old: version.full_version
  why: A test of the version would choose another branch than the one that the code ran with.
  variants:
  - when: era == '1.x' and not site.shown
    new: helpers.version_1x.full_version
    example: |
      paddle.version.full_version >= '2.0.0'
  - when: target >= '3.0' and site.fits_oldest_target and tests_only_major(2)
    new: helpers.version_2x.full_version
    example: int(paddle.version.full_version.split('.')[0]) == 2
    same_as: int(paddle.version.full_version.split('.')[0]) == 2

- old: version.major
  why: A test of the version would choose another branch than the one that the code ran with.
  variants:
  - when: era == '1.x' and not site.shown
    new: helpers.version_1x.major
    example: |
      paddle.version.major == '2'
  - when: target >= '3.0' and site.fits_oldest_target and tests_only_major(2)
    new: helpers.version_2x.major
    example: paddle.version.major != '2'
    same_as: paddle.version.major != '2'

- old: version.minor
  why: A test of the version would choose another branch than the one that the code ran with.
  variants:
  - when: era == '1.x' and not site.shown
    new: helpers.version_1x.minor
    example: |
      int(paddle.version.minor) >= 7

- old: version.patch
  why: A test of the version would choose another branch than the one that the code ran with.
  variants:
  - when: era == '1.x' and not site.shown
    new: helpers.version_1x.patch
    example: |
      int(paddle.version.patch) >= 4
