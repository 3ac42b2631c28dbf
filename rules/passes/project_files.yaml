# Rule ids of the checks that read rules/project_files.yaml.

rules:
  requirement:
    why: >-
      The code imports a package that the old Paddle release installed with itself and the target does not, and no
      requirement file of the project lists it. Add it to the requirements.

  launcher:
    why: >-
      A shell script or a notebook starts paddle.distributed.launch with an option of an old release. Edit the command;
      the tool does not. The review has no marker, and --ignore launcher disables it.
