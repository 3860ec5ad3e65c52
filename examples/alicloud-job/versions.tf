terraform {
  required_version = ">= 1.8"

  required_providers {
    # The job resource exists from 1.241.0.
    alicloud = { source = "aliyun/alicloud", version = ">= 1.241.0" }
    dwcu     = { source = "dwcu/dwcu", version = ">= 0.7.0" }
  }
}
