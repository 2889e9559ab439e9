# Runs one of the repository's skills, with an MCP server through which it reads the specification.
# The server is a development dependency: npm install -D @modelcontextprotocol/server-filesystem
# The skill is .claude/skills/follow-spec/SKILL.md. docs/claude-code.md has its text.
name: Follow the specification

on: workflow_dispatch

permissions:
  contents: read

jobs:
  follow:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: /follow-spec spec/prices.md
          verify: npm test
          protect: spec
          max-budget-usd: 5
          # These replace the default. A server's tools need a rule, as the built-in ones do.
          allowed-tools: |
            Bash, Read, Edit, Write, Glob, Grep, Skill
            mcp__spec__list_directory, mcp__spec__read_text_file
          claude-args: |
            --mcp-config '{"mcpServers": {"spec": {
              "command": "npx",
              "args": ["--no", "mcp-server-filesystem", "."]
            }}}'
