package main

import (
	"encoding/json"
	"errors"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/diag"
)

// cloudFile, in the working folder, is what has been changed outside Terraform.
const cloudFile = "cloud.json"

type cloud struct {
	// Split is a shard that was split in two, if it is not 0.
	Split int64
	// CU is where a console plan has moved the job, if it is not 0.
	CU float64
}

func readCloud(diagnostics *diag.Diagnostics) (changed cloud) {
	text, err := os.ReadFile(cloudFile)
	if err == nil {
		err = json.Unmarshal(text, &changed)
	}
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		diagnostics.AddError("Reading "+cloudFile, err.Error())
	}
	return changed
}
