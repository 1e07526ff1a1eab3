// Package config gathers Skald's settings. A flag comes before a SKALD_*
// variable, which comes before the config file.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Config is the settings that hold for every command.
type Config struct {
	Data     string // the data directory
	Campaign string // empty while there is only one
	As       string // a player's name; empty for the organiser
	Encoding string // of text files that are neither UTF-8 nor UTF-16 with a byte-order mark
	JSON     bool

	// Server and Token send commands to a Skald that runs elsewhere.
	Server, Token string
	Serve         Serve
	NATS          NATS
}

// NATS names a JetStream cluster to keep the events in. With no URL they are in the data directory.
type NATS struct {
	URL       string // of one or more servers, with commas between; it may hold a user and password, or a token
	Creds     string // a credentials file
	Cert, Key string // files with the client's TLS certificate and its key
	CA        string // a file with the authority that signed the servers' certificates
	Replicas  int    // of a new store; 0 means 3
}

var keys = []string{
	"data", "campaign", "as", "encoding", "json", "server", "token",
	"serve.listen", "serve.lan", "serve.url", "serve.rate", "serve.backups",
	"nats.url", "nats.creds", "nats.cert", "nats.key", "nats.ca", "nats.replicas",
}

// AddFlags declares the flags that [Load] reads.
func AddFlags(flags *pflag.FlagSet) {
	flags.String("data", "", "keep everything in `DIR` (default: skald in your data directory)")
	flags.String("campaign", "", "the campaign's `ID`, if there are several")
	flags.String("as", "", "record as the player `NAME`, with their rights")
	flags.String("encoding", "", "read files in the encoding `NAME`, such as windows-1252")
	flags.Bool("json", false, "print one JSON value, for programs")
	flags.String("server", "", "send the command to the Skald at `URL`")
	flags.String("token", "", "with --server: the `CODE` of your invitation")
	flags.String("config", "", "read settings from `FILE` (default: skald/config.yaml in your config directory)")
}

// Load reads the settings from parsed flags, the environment and the config file.
func Load(flags *pflag.FlagSet) (Config, error) {
	v := viper.New()
	v.SetEnvPrefix("skald")
	v.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	v.AutomaticEnv()
	v.SetDefault("data", filepath.Join(xdg.DataHome, "skald"))
	for _, key := range append(keys, "config") {
		if err := bind(v, key, flags); err != nil {
			return Config{}, err
		}
	}
	if err := mergeFile(v); err != nil {
		return Config{}, err
	}
	var config Config
	if err := v.Unmarshal(&config, viper.DecodeHook(yesOrNo)); err != nil {
		return Config{}, fault.New(fault.Usage, "a setting has the wrong kind of value: %s", oneLine(err)).
			Try("Check the SKALD_* variables and the config file.")
	}
	if config.Data == "" {
		return Config{}, fault.New(fault.Usage, "the data directory has no name").Try("Give --data a path, or leave it out.")
	}
	if err := checkAddress("server", &config.Server); err != nil {
		return Config{}, err
	}
	if err := config.Serve.check(); err != nil {
		return Config{}, err
	}
	return config, nil
}

// bind ties a setting to its variable and, if the command has one, its flag.
func bind(v *viper.Viper, key string, flags *pflag.FlagSet) error {
	if flag := flags.Lookup(strings.TrimPrefix(key, "serve.")); flag != nil && (key == flag.Name || flag.Annotations[ofServe] != nil) {
		return v.BindPFlag(key, flag)
	}
	return v.BindEnv(key)
}

func mergeFile(v *viper.Viper) error {
	path := v.GetString("config")
	optional := path == ""
	if optional {
		path = filepath.Join(xdg.ConfigHome, "skald", "config.yaml")
	}
	file := viper.New()
	file.SetConfigFile(path)
	file.SetConfigType("yaml")
	switch err := file.ReadInConfig(); {
	case optional && errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fault.At(fault.New(fault.Usage, "the settings cannot be read: %s", oneLine(err)).
			Try("It should hold lines such as data: DIR."), path, 0)
	}
	for _, key := range file.AllKeys() {
		if !slices.Contains(keys, key) && !emptySection(file, key) {
			unknown := names.Unknown("setting", key, keys)
			unknown.Code = fault.Usage
			return fault.At(unknown, path, 0)
		}
	}
	// A relative path means the same place from whatever folder Skald is run in.
	for _, key := range []string{"data", "serve.backups", "nats.creds", "nats.cert", "nats.key", "nats.ca"} {
		if given := file.GetString(key); given != "" && (key != "serve.backups" || !isSwitch(given)) {
			file.Set(key, resolve(given, filepath.Dir(path)))
		}
	}
	return v.MergeConfigMap(file.AllSettings())
}

// emptySection is true of a heading such as "serve:", when every line under it has been commented out.
func emptySection(file *viper.Viper, key string) bool {
	return file.Get(key) == nil && slices.ContainsFunc(keys, func(known string) bool { return strings.HasPrefix(known, key+".") })
}

func resolve(path, base string) string {
	if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
		return filepath.Join(xdg.Home, rest)
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(base, path)
}

func oneLine(err error) string { return strings.Join(strings.Fields(fmt.Sprint(err)), " ") }
