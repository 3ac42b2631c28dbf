# What scipy removed between 1.2 and 1.18.

- old: scipy.misc.comb
  moved: scipy.special.comb
- old: scipy.misc.factorial
  moved: scipy.special.factorial
- old: scipy.misc.logsumexp
  moved: scipy.special.logsumexp
- old: scipy.integrate.trapz
  moved: scipy.integrate.trapezoid
- old: scipy.integrate.cumtrapz
  moved: scipy.integrate.cumulative_trapezoid
- old: scipy.signal.bartlett
  moved: scipy.signal.windows.bartlett
- old: scipy.signal.blackman
  moved: scipy.signal.windows.blackman
- old: scipy.signal.blackmanharris
  moved: scipy.signal.windows.blackmanharris
- old: scipy.signal.boxcar
  moved: scipy.signal.windows.boxcar
- old: scipy.signal.gaussian
  moved: scipy.signal.windows.gaussian
- old: scipy.signal.hamming
  moved: scipy.signal.windows.hamming
- old: scipy.signal.hann
  moved: scipy.signal.windows.hann
- old: scipy.signal.kaiser
  moved: scipy.signal.windows.kaiser
- old: scipy.signal.triang
  moved: scipy.signal.windows.triang
- old: scipy.signal.tukey
  moved: scipy.signal.windows.tukey
- old: scipy.signal.hanning
  moved: scipy.signal.windows.hann
- old: scipy.absolute
  moved: numpy.absolute
- old: scipy.arange
  moved: numpy.arange
- old: scipy.argmax
  moved: numpy.argmax
- old: scipy.array
  moved: numpy.array
- old: scipy.asarray
  moved: numpy.asarray
- old: scipy.concatenate
  moved: numpy.concatenate
- old: scipy.dot
  moved: numpy.dot
- old: scipy.exp
  moved: numpy.exp
- old: scipy.float32
  moved: numpy.float32
- old: scipy.float64
  moved: numpy.float64
- old: scipy.hstack
  moved: numpy.hstack
- old: scipy.inf
  moved: numpy.inf
- old: scipy.interp
  moved: numpy.interp
- old: scipy.linspace
  moved: numpy.linspace
- old: scipy.mean
  moved: numpy.mean
- old: scipy.ndarray
  moved: numpy.ndarray
- old: scipy.ones
  moved: numpy.ones
- old: scipy.pi
  moved: numpy.pi
- old: scipy.random
  moved: numpy.random
- old: scipy.sum
  moved: numpy.sum
- old: scipy.vstack
  moved: numpy.vstack
- old: scipy.zeros
  moved: numpy.zeros
- old: scipy.linalg.kron
  moved: numpy.kron
- old: scipy.linalg.tri
  moved: numpy.tri
- old: scipy.linalg.tril
  moved: numpy.tril
- old: scipy.linalg.triu
  moved: numpy.triu

- old: scipy.misc.imrotate
  review: scipy.misc.imrotate was removed; use the rotate method of a PIL image. It first scaled an array that is not uint8 to 0..255.
- old: scipy.misc.toimage
  review: scipy.misc.toimage was removed; use PIL.Image.fromarray. It first scaled an array that is not uint8 to 0..255.
- old: scipy.misc.fromimage
  review: scipy.misc.fromimage was removed; use numpy.array.
- old: scipy.misc.imshow
  review: scipy.misc.imshow was removed; use the show method of a PIL image.
- old: scipy.misc.bytescale
  review: scipy.misc.bytescale was removed; scale the array to 0..255 and cast it to uint8.
- old: scipy.misc.derivative
  review: scipy.misc.derivative was removed; compute the central difference directly.
- old: scipy.integrate.simps
  review: scipy.integrate.simps was removed; use scipy.integrate.simpson, which treats an even number of samples differently.
- old: scipy.linalg.pinv2
  review: scipy.linalg.pinv2 was removed; use scipy.linalg.pinv, with atol= or rtol= for the cutoff.
- old: scipy.stats.itemfreq
  review: scipy.stats.itemfreq was removed; use numpy.unique with return_counts=True.
- old: scipy.stats.binom_test
  review: scipy.stats.binom_test was removed; use scipy.stats.binomtest(...).pvalue.
- old: scipy.sqrt
  review: scipy.sqrt was removed; use numpy.emath.sqrt, or numpy.sqrt if no input is negative.
- old: scipy.log
  review: scipy.log was removed; use numpy.emath.log, or numpy.log if no input is negative.

# The values of same_as are those of scipy 1.2.1.
- old: scipy.misc.imread
  new: helpers.read_image
  example: (Image.new('1', (2, 1), 1).save('mask.png'), scipy.misc.imread('mask.png').tolist())[1]
  same_as: '[[255, 255]]'
- old: scipy.ndimage.imread
  new: helpers.read_image
  example: (Image.new('1', (2, 1), 1).save('mask.png'), scipy.ndimage.imread('mask.png').tolist())[1]
  same_as: '[[255, 255]]'
- old: scipy.misc.imsave
  new: helpers.save_image
  example: (scipy.misc.imsave('gray.png', [[-1, 0, 4]]), numpy.array(Image.open('gray.png')).tolist())[1]
  same_as: '[[0, 51, 255]]'
- old: scipy.misc.imresize(arr, size, interp='bilinear')
  new: helpers.resize_image(arr, size, interp=interp)
  review: scipy.misc.imresize was removed; for mode='F', resize PIL.Image.fromarray of a float32 array to (width, height).
  example: scipy.misc.imresize([[0.0, 1.0]], (1, 4)).tolist()
  same_as: '[[0, 64, 191, 255]]'
