package web

import (
	"bytes"
	"cmp"
	"io"
	"strings"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/discord"
	"skald/internal/files/text"
	"skald/internal/render/wording"
	"skald/internal/spool"
)

func (v *visit) hasUpload() bool {
	return v.r.MultipartForm != nil && v.r.MultipartForm.File["file"] != nil
}

// upload returns a form's file, with the choices of how to read it.
func (v *visit) upload() app.Upload {
	upload := app.Upload{Encoding: v.field("encoding"), Sheet: v.field("sheet"),
		Columns: v.lines("columns"), Decimal: v.field("decimal"), Dates: v.field("dates")}
	file, header, err := v.r.FormFile("file")
	if err != nil {
		return upload // an empty file is refused, once the visitor's rights have been checked
	}
	defer file.Close()
	upload.File = header.Filename
	upload.Content, err = io.ReadAll(file)
	v.fail(err)
	return upload
}

// uploadedFile is upload for a file of any size.
func (v *visit) uploadedFile() (name string, content spool.File) {
	file, header, err := v.r.FormFile("file")
	if err != nil {
		return "", content
	}
	defer file.Close()
	content, err = spool.Read(file)
	v.fail(err)
	return header.Filename, content
}

func (v *visit) uploadedText() campaign.Log {
	upload := v.upload()
	decoded, err := text.Read(upload.File, bytes.NewReader(upload.Content), upload.Encoding)
	v.fail(err)
	return campaign.Log{File: upload.File, Text: decoded}
}

type filesPage struct {
	frame
	Keeper  bool
	Webhook discord.Status
}

func showFiles(v *visit) error {
	p := filesPage{frame: v.frame("Files", standingsTab), Keeper: app.BackUp.Allows(v.caller)}
	if p.Organises() {
		p.Tab, p.Webhook = organiseTab, ask(v, app.ShowWebhook, app.None{})
	}
	return v.show("files", p)
}

func downloadOfCampaign(v *visit) error {
	switch table, format, _ := strings.Cut(v.r.PathValue("file"), "."); table {
	case "site":
		site := ask(v, app.DownloadSite, app.None{})
		return v.downloadFile(site.Name, site.Type, site.Data)
	case "history":
		exported := ask(v, app.ExportCampaign, app.ExportAs{Zip: format == "zip"})
		return v.downloadFile(exported.File, "application/"+cmp.Or(wording.When(format == "zip", format), "jsonl"), exported.Content)
	default:
		return v.download(ask(v, app.DownloadTable, app.TableAs{Table: table, Format: format}))
	}
}

func downloadOfGame(v *visit) error {
	switch name, format, _ := strings.Cut(v.r.PathValue("file"), "."); name {
	case "board":
		return v.download(ask(v, app.DownloadBoard, app.GameAt{Game: v.game()}))
	case "battle":
		log := ask(v, app.ExportGame, app.OneRevision{Game: v.game()}).Log
		return v.download(app.Download{Name: v.caller.Campaign + "-" + string(v.game()) + ".log", Type: "text/plain; charset=utf-8", Data: []byte(log)})
	case "report":
		return v.download(ask(v, app.DownloadReport, app.ReportAs{Game: v.game(), Format: format}))
	}
	return notFound(v)
}

func importLog(v *visit) error {
	return v.goToGame(v.importGame(v.uploadedText(), v.ticked("again")))
}

func addScenario(v *visit) error {
	file := setup.AddScenario{File: scenarioFile, Text: v.typed()}
	if !v.r.PostForm.Has("text") {
		file = setup.AddScenario(v.uploadedText())
	}
	added := ask(v, app.AddScenario, file)
	return v.goTo(v.scenarioPath(added.ID, nil), append([]string{"The scenario is added."}, added.Warnings...)...)
}

func verify(v *visit) error {
	return v.within("verification", ask(v, app.VerifyCampaign, app.Receipts{Receipts: wording.Some(v.text("receipts"))}))
}

func setWebhook(v *visit) error {
	switch v.field("do") {
	case "remove":
		ask(v, app.RemoveWebhook, app.None{})
	case "retry":
		ask(v, app.RetryWebhook, app.None{})
	default:
		ask(v, app.SetWebhook, app.Webhook{URL: v.field("url")})
	}
	return v.done()
}

// Tables lists those that can be downloaded.
func (filesPage) Tables() []string { return []string{"standings", "results", "ledger"} }
