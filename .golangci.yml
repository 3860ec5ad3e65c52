version: "2"

linters:
  # govet is left out because make lint runs go vet itself.
  default: none
  enable:
    - copyloopvar
    - depguard
    - errcheck
    - errorlint
    - exhaustive
    - forcetypeassert
    - gocritic
    - ineffassign
    - intrange
    - misspell
    - nilerr
    - predeclared
    - revive
    - staticcheck
    - unconvert
    - unparam
    - unused
    - usetesting
  settings:
    depguard:
      rules:
        domain:
          list-mode: strict
          files:
            - "**/internal/**"
            - "!**/internal/provider/**"
          allow:
            - $gostd
            - golang.org/x/text
            - go.yaml.in/yaml/v3
            - github.com/dwcu/terraform-provider-dwcu/internal
          deny:
            - pkg: github.com/dwcu/terraform-provider-dwcu/internal/provider
              desc: values travel from the glue to the domain, never back
        offline:
          files:
            - $all
            - "!$test"
          deny:
            - pkg: net
              desc: the provider never uses the network
    exhaustive:
      default-signifies-exhaustive: true

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/dwcu/terraform-provider-dwcu

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
