terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}
