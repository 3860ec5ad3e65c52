module "review" {
  source = "../review"

  jobs_file   = "jobs.yaml"
  export_file = "records.csv"
}

output "summary" { value = module.review.summary }
output "sheets" { value = module.review.sheets }
output "jobs_yaml" { value = module.review.jobs_yaml }
