terraform {
  required_version = ">= 1.8"

  required_providers {
    alicloud = { source = "aliyun/alicloud" }
    dwcu     = { source = "dwcu/dwcu" }
  }
}
