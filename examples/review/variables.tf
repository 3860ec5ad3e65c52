variable "export_file" {
  description = "The metrics export of all jobs, as a CSV file. With \"\", each job is checked as it runs now."
  type        = string
  default     = "records.csv"
}

variable "jobs_file" {
  description = "The YAML file with the quota, and what each job runs with now."
  type        = string
  default     = "jobs.yaml"
}

variable "traffic_factor" {
  description = "Reviews all jobs for this many times the traffic of the export, as for a sale. It divides per_cu."
  type        = number
  default     = 1
}

variable "fail_on" {
  description = "The verdicts, the doubts and the codes of the group's findings that fail the plan."
  type        = list(string)
  default     = []
  nullable    = false
}
