locals {
  # A weekend at 2,000 a second, but for 7,000 from 03:00 to 04:00 on Sunday.
  review = provider::dwcu::review({ "08:00" = 11.5, "20:00" = 6 }, file("weekend.csv"), { per_cu = 1000 }, { initial_cu = 6 })
}

# Two days are enough to raise the night, but not to cut the day.
output "advice" {
  value = [local.review.verdict, local.review.doubt, local.review.triggers] # ["grow", "short", { "08:00" = 11.5, "20:00" = 9 }]
}
