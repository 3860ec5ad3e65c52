// Command terraform-provider-dwcu serves the dwcu provider to Terraform and OpenTofu.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"runtime/debug"

	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"google.golang.org/grpc"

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

	// A large export needs a low GC percent. But the framework makes much garbage around a small heap, which would then be collected
	// all the time. The ballast leaves room for 25 MiB of garbage. It is never written to, and so takes no real memory.
	debug.SetGCPercent(20)
	ballast := make([]byte, 128<<20)

	newServer := func() tfprotov6.ProviderServer { return provider.NewServer(version) }
	if !*debugging {
		serve(newServer)
	} else if err := tf6server.Serve(provider.Address, newServer, tf6server.WithManagedDebug()); err != nil {
		log.Fatal(err)
	}
	runtime.KeepAlive(ballast)
}

// serve is tf6server.Serve without its fixed limit of 256 MiB on a message.
// With that limit, an export that is too large would get an error from gRPC, and not our refusal.
func serve(newServer func() tfprotov6.ProviderServer) {
	plugin.Serve(&plugin.ServeConfig{
		// Terraform's plugin protocol sets these.
		HandshakeConfig: plugin.HandshakeConfig{
			ProtocolVersion:  6,
			MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
			MagicCookieValue: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
		},
		Plugins: plugin.PluginSet{"provider": &tf6server.GRPCProviderPlugin{Name: provider.Address, GRPCProvider: newServer}},
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options, grpc.MaxRecvMsgSize(math.MaxInt32))...)
		},
	})
}
