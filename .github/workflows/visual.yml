name: Visual review

on: pull_request

permissions:
  contents: read

concurrency:
  group: visual-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v5
        with:
          path: .visual/cache
          key: visual-${{ env.BASE }}

      # Changes are for a person to judge, so only an error fails the job.
      - name: Compare with the base
        run: |
          status=0
          npm run visual -- --base "$BASE" > "$RUNNER_TEMP/visual.log" 2>&1 || status=$?
          cat "$RUNNER_TEMP/visual.log"
          { echo '```'; grep -Ev '^(Base|Working tree): ' "$RUNNER_TEMP/visual.log"; echo '```'; } >> "$GITHUB_STEP_SUMMARY"
          # A failed set-up or a crash exits 1 as well, but leaves no report.
          if [ "$status" -eq 1 ] && [ -f .visual/report/index.html ]; then
            echo '::warning title=Visual changes::Download the visual-report artifact and open index.html.'
          else
            exit "$status"
          fi

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: visual-report
          path: .visual/report
          include-hidden-files: true
