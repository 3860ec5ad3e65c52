# The 14 advanced parameters, by their labels in the console. Null lets dwcu_sync_params choose.

variable "auto_runtime_config" {
  description = "Auto-set runtime configuration."
  type        = bool
  default     = null
}

variable "workers" {
  description = "Number of workers."
  type        = number
  default     = null
}

variable "concurrency_per_worker" {
  description = "Concurrency per worker."
  type        = number
  default     = null
}

variable "flush_interval_seconds" {
  description = "Global flush interval."
  type        = number
  default     = null
}

variable "failover_window_minutes" {
  description = "Failover restart policy time window."
  type        = number
  default     = null
}

variable "failover_threshold" {
  description = "Failover restart policy failure count threshold."
  type        = number
  default     = null
}

variable "partition_cache_queue_size" {
  description = "Partition cache queue size."
  type        = number
  default     = null
}

variable "async_write_pool_size" {
  description = "Async write thread pool size."
  type        = number
  default     = null
}

variable "oversized_field_rule" {
  description = "Oversized field handling rule."
  type        = string
  default     = null
}

variable "session_cache_bytes" {
  description = "Real-time task session cache size."
  type        = number
  default     = null
}

variable "bucket_cache_bytes" {
  description = "Real-time task bucket cache size."
  type        = number
  default     = null
}

variable "dynamic_disk_write_threshold" {
  description = "Dynamic disk write threshold."
  type        = number
  default     = null
}

variable "single_table_flush_concurrency" {
  description = "Single-table flush concurrency."
  type        = number
  default     = null
}

variable "partitioning_strategy" {
  description = "Data partitioning strategy."
  type        = string
  default     = null
}
