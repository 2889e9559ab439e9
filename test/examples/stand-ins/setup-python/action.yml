name: setup-python
description: Stands in for actions/setup-python, which downloads Python. It makes `python` of the `python3` on PATH, with that one's packages.
runs:
  using: composite
  steps:
    - run: |
        python3 -m venv --without-pip --system-site-packages "$RUNNER_TOOL_CACHE/python"
        echo "$RUNNER_TOOL_CACHE/python/bin" >> "$GITHUB_PATH"
      shell: bash
