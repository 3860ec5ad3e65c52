// Command terraform-provider-dwcu serves the dwcu provider to Terraform and OpenTofu.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/dwcu/terraform-provider-dwcu/internal/collector"
	"github.com/dwcu/terraform-provider-dwcu/internal/provider"
)

// version is stamped in by the build.
var version = "dev"

func main() {
	debugging := flag.Bool("debug", false, "wait for Terraform to attach, so that a debugger can run the provider")
	printVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()
	if *printVersion {
		fmt.Println(version)
		return
	}

	collector.Tune()
	var options []tf6server.ServeOpt
	if *debugging {
		options = append(options, tf6server.WithManagedDebug())
	}
	newServer := func() tfprotov6.ProviderServer { return provider.NewServer(version) }
	if err := tf6server.Serve(provider.Address, newServer, options...); err != nil {
		log.Fatal(err)
	}
}
