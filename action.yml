name: paddle-upgrade
description: Fails on paddle.fluid, on any other pending rewrite and on unresolved review markers, and annotates each.
branding:
  icon: arrow-up-circle
  color: blue
inputs:
  paths:
    description: The files and directories to check, one on each line.
    default: .
  target:
    description: 2.6, 3.0, 3.1, 3.2 or 3.3. By default, the one that the project was last upgraded for.
  select:
    description: Check only these rules or prefixes, separated by commas, such as fluid.
  ignore:
    description: Leave out these rules or prefixes, separated by commas.
  report:
    description: Also write the HTML report to this file.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.15"
        # Later steps of the job keep their own Python.
        update-environment: false
    - name: Install paddle-upgrade
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps modules of the checked repository out of the installation.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/paddle-upgrade"
        "$RUNNER_TEMP/paddle-upgrade/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      # Inputs arrive as variables. Spliced into the script, they would run as commands.
      env:
        PATHS: ${{ inputs.paths }}
        TARGET: ${{ inputs.target }}
        SELECT: ${{ inputs.select }}
        IGNORE: ${{ inputs.ignore }}
        REPORT: ${{ inputs.report }}
      run: |
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        "$RUNNER_TEMP/paddle-upgrade/bin/paddle-upgrade" --check --format github \
          ${TARGET:+"--target=$TARGET"} ${SELECT:+"--select=$SELECT"} ${IGNORE:+"--ignore=$IGNORE"} \
          ${REPORT:+"--report=$REPORT"} -- "${paths[@]}"
