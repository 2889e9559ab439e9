name: setup-node
description: Stands in for actions/setup-node, which downloads Node. The one on PATH is used.
runs:
  using: composite
  steps:
    - run: node --version
      shell: bash
