name: download-artifact
description: Stands in for actions/download-artifact, and reads from the stand-in for GitHub.
inputs:
  name:
    description: The artifact.
  path:
    description: Where its files go.
runs:
  using: node20
  main: download.mjs
