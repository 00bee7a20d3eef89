# With no Task installed: go run github.com/go-task/task/v3/cmd/task@v3.54.0 NAME
version: "3"

tasks:
  default:
    silent: true
    cmd: '"{{.TASK_EXE}}" --list --sort none'

  run:
    desc: Play. Flags go after --, as in "task run -- --koi 4096"
    cmd: go run ./cmd/nishiki {{.CLI_ARGS}}

  dev:
    desc: Play as a developer, on the checkout's assets
    cmd: go run ./cmd/nishiki --dev --assets assets {{.CLI_ARGS}}

  quick:
    desc: Run the tests that need no browser, sound server or long sweep, in under a minute
    cmd: go test -short ./... {{.CLI_ARGS}}

  test:
    desc: Run every test
    cmd: go test ./... {{.CLI_ARGS}}

  lint:
    desc: Run go vet and golangci-lint, tests included, and check the tuner's JavaScript
    cmds:
      - bash .ci/js/check
      - go vet ./...
      - go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 run {{.CLI_ARGS}}

  bench:
    desc: Run the Go benchmarks, then time 4,096 koi without a window and with one
    deps: [build]
    cmds:
      - go test -p 1 -run '^$' -bench . -benchmem ./...
      - bin/nishiki{{exeExt}} sim --layout classic --koi 4096 --ticks 1000
      - bin/nishiki{{exeExt}} bench --layout classic --koi 4096 --seconds 10

  shots:
    desc: Draw every scene into shots/
    deps: [build]
    cmds:
      - mkdir -p shots
      - |
        for scene in $(bin/nishiki{{exeExt}} shot --list); do
          bin/nishiki{{exeExt}} shot --scene "$scene" --out "shots/$scene.png" {{.CLI_ARGS}}
        done

  build:
    desc: Build the game into bin/, without cgo
    cmd: CGO_ENABLED=0 go build -trimpath -o bin/ ./cmd/nishiki

  release:
    desc: Build archives for Linux, Windows and macOS into dist/. One alone is "task release -- linux/amd64"
    cmd: go run ./internal/release {{.CLI_ARGS}}
