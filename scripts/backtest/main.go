// Command backtest prints the tables of the sizing guide. It makes
// plans from public traffic, and replays them on the traffic that came next.
//
//	go run ./scripts/backtest FOLDER
//
// The folder holds the files that sizing.go and reviews.go name. The guide says where they come from.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// peakCU sets per_cu: the largest sample of the first dates keeps so many CU fully busy.
const peakCU = 16

func main() {
	if len(os.Args) != 2 {
		log.Fatal("Name the folder of the traces.")
	}
	printSizing(os.Args[1])
	fmt.Println()
	printReviews(os.Args[1])
}

func readExport(folder, file string) arg.Maybe[samples.Source] {
	return arg.Some[samples.Source](samples.Text(must(os.ReadFile(filepath.Join(folder, file)))))
}

func options(byKey map[string]string) arg.Maybe[traffic.Options] {
	keys := slices.Sorted(maps.Keys(byKey))
	var texts []arg.Maybe[string]
	for _, key := range keys {
		texts = append(texts, arg.Some(byKey[key]))
	}
	parsed, refusal := traffic.ParseOptions(traffic.ArgOptions, keys, texts)
	if refusal != nil {
		log.Fatal(refusal)
	}
	return parsed
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
