version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
  settings:
    # Imports point one way. Each layer is denied the whole module except what it is allowed;
    # the three rules after the layers narrow nishiki/internal.
    depguard:
      rules:
        assets:
          list-mode: lax
          files: ["${base-path}/assets/**"]
          allow: [nishiki/assets, nishiki/internal]
          deny: &layers
            - pkg: nishiki
              desc: imports point one way; .golangci.yml lists what each layer may import
        procgen:
          list-mode: lax
          files: ["${base-path}/procgen/**"]
          allow: [nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        components:
          list-mode: lax
          files: ["${base-path}/components/**"]
          allow: [nishiki/components, nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        archetypes:
          list-mode: lax
          files: ["${base-path}/archetypes/**"]
          allow: [nishiki/archetypes, nishiki/components, nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        systems:
          list-mode: lax
          files: ["${base-path}/systems/**"]
          allow: [nishiki/systems, nishiki/archetypes, nishiki/components, nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        render:
          list-mode: lax
          files: ["${base-path}/render/**"]
          allow: [nishiki/render, nishiki/components, nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        audio:
          list-mode: lax
          files: ["${base-path}/audio/**"]
          allow: [nishiki/audio, nishiki/components, nishiki/procgen, nishiki/assets, nishiki/internal]
          deny: *layers
        command:
          list-mode: lax
          files: ["${base-path}/cmd/**"]
          allow: [nishiki/internal]
          deny:
            - pkg: nishiki/
              desc: main only calls the root package
        internal:
          list-mode: lax
          files: ["${base-path}/internal/**", "!$test"] # tests of mods use the root's Garden, as a modder's do
          deny:
            - pkg: nishiki$
              desc: the root package imports internal, never the reverse

        no-application:
          list-mode: lax
          files: ["!${base-path}/internal/**", "!${base-path}/*.go", "!$test"]
          allow: [nishiki/internal/lib, nishiki/internal/game]
          deny:
            - pkg: nishiki/internal
              desc: outside tests, the layers import only internal/lib and internal/game; the rest is the application
        lib:
          list-mode: lax
          files: ["${base-path}/internal/lib/**", "!$test"]
          allow: [nishiki/internal/lib]
          deny:
            - pkg: nishiki
              desc: internal/lib knows nothing of the game
        game:
          list-mode: lax
          files: ["${base-path}/internal/game/**", "!$test"]
          allow: [nishiki/internal/lib, nishiki/internal/game, nishiki/components, nishiki/procgen, nishiki/assets]
          deny: *layers

        headless-simulation:
          list-mode: lax
          files:
            - "${base-path}/{assets,procgen,components,archetypes,systems}/**"
            - "${base-path}/internal/{lib,game}/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: the simulation runs with no window
            - pkg: github.com/ebitengine/oto
              desc: the simulation posts sound events and opens no device

formatters:
  enable:
    - gofmt
    - golines
  settings:
    golines:
      max-len: 140
      tab-len: 1
      reformat-tags: false
      shorten-comments: false
  exclusions:
    paths: [docs/] # the example mods stay as they were released

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
