package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	site "skald/internal/render/report"
)

//go:embed assets
var assets embed.FS

// assetVersion is part of every asset's address, so that phones may keep them for good.
var assetVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(assets, "assets/*")
	for _, name := range names {
		content, _ := assets.ReadFile(name)
		sum.Write(content)
	}
	sum.Write([]byte(site.CourseStyle))
	return hex.EncodeToString(sum.Sum(nil)[:6])
})

func assetPath(name string) string { return "/assets/" + assetVersion() + "/" + name }

func serveAsset(v *visit) error {
	if v.r.PathValue("version") == assetVersion() {
		v.w.Header().Set("Cache-Control", "public, "+forGood)
	}
	if name := v.r.PathValue("name"); name == "course.css" {
		own, err := assets.ReadFile("assets/" + name)
		http.ServeContent(v.w, v.r, name, time.Time{}, strings.NewReader(string(own)+site.CourseStyle))
		return err
	}
	http.ServeFileFS(v.w, v.r, assets, "assets/"+v.r.PathValue("name"))
	return nil
}
