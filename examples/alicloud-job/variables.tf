variable "log_project" {
  description = "The Log Service project that holds the Logstore."
  type        = string
}

variable "workspace_id" {
  description = "The DataWorks workspace, which has data sources named logs and warehouse."
  type        = number
}

variable "resource_group" {
  description = "The identifier of the DataWorks resource group that runs the task."
  type        = string
}

variable "requested_cu" {
  description = "The CU that the task should run with now. Applying it may not scale a running task."
  type        = number
  default     = 6
}

variable "concurrency_per_worker" {
  description = "The threads of each worker. Null chooses them for the shards of the day."
  type        = number
  default     = null
}

variable "strict" {
  description = "Whether warnings fail the plan. Set it in CI."
  type        = bool
  default     = false
}
