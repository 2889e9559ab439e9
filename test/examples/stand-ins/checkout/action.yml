name: checkout
description: Fetches one commit from the test's own origin. Without `ref`, act copies the workspace and never gets here.
inputs:
  ref: { description: A commit or a ref., required: true }
  persist-credentials: { description: Ignored. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref }}
      run: |
        git init -q
        git config remote.origin.url "file://$STAND_IN_ORIGIN"
        git config remote.origin.fetch "+refs/heads/*:refs/remotes/origin/*"
        git fetch -q --depth 1 origin "$REF"
        git checkout -q --detach FETCH_HEAD
        echo "Checked out $REF"
