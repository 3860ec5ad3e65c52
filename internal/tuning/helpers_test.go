package tuning_test

import (
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

const six, standard, delta = tuningtest.Six, tuningtest.Standard, tuningtest.Delta

func sizeFor(t *testing.T, settings string) tuning.Sizing {
	t.Helper()
	return tuningtest.Size(t, tuningtest.Parse(t, settings))
}
