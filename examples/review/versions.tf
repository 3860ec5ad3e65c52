terraform {
  required_version = ">= 1.8"

  required_providers {
    dwcu = { source = "dwcu/dwcu", version = ">= 0.7.0" }
  }
}
