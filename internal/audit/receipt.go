package audit

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/fault"
)

// ReceiptMark begins every receipt.
const ReceiptMark = "skald1:"

// Receipt is a signed statement that a campaign's chain once had a head. Since
// a head's hash covers all that came before, it pins the history up to there.
type Receipt struct {
	Campaign events.CampaignID
	Game     events.GameID // that it was given for; none for an export's own
	Head     events.Head

	key       ed25519.PublicKey
	signature []byte
}

// Sign makes a receipt. The same key and head always give the same one.
func Sign(key ed25519.PrivateKey, campaign events.CampaignID, game events.GameID, head events.Head) Receipt {
	r := Receipt{Campaign: campaign, Game: game, Head: head}
	r.key, _ = key.Public().(ed25519.PublicKey)
	r.signature = ed25519.Sign(key, r.statement())
	return r
}

func (r Receipt) prefix() string {
	return fmt.Sprintf(ReceiptMark+"%s:%s:%d:", r.Campaign, r.Game, r.Head.Seq)
}

func (r Receipt) statement() []byte { return []byte(r.prefix() + string(r.Head.Hash)) }

// String is the receipt as one word, to be kept in a note or a chat.
func (r Receipt) String() string {
	hash, _ := hex.DecodeString(string(r.Head.Hash))
	return r.prefix() + base64.RawURLEncoding.EncodeToString(slices.Concat(hash, r.key, r.signature))
}

// Signer is a short name for the key that signed, for people to compare.
func (r Receipt) Signer() string {
	sum := sha256.Sum256(r.key)
	return hex.EncodeToString(sum[:8])
}

var receiptForm = regexp.MustCompile(ReceiptMark + `([a-z0-9_-]+):(g[0-9]+)?:([1-9][0-9]{0,17}):([A-Za-z0-9_-]*)`)

// FindReceipts reads every receipt in a text, and checks its signature.
func FindReceipts(text string) (receipts []Receipt, err error) {
	for _, parts := range receiptForm.FindAllStringSubmatch(text, -1) {
		r := Receipt{Campaign: events.CampaignID(parts[1]), Game: events.GameID(parts[2])}
		r.Head.Seq, _ = strconv.ParseUint(parts[3], 10, 64)
		data, err := base64.RawURLEncoding.DecodeString(parts[4])
		const keyEnd = sha256.Size + ed25519.PublicKeySize
		whole := err == nil && len(data) == keyEnd+ed25519.SignatureSize
		if whole {
			r.Head.Hash = events.Hash(hex.EncodeToString(data[:sha256.Size]))
			r.key = data[sha256.Size:keyEnd]
			r.signature = data[keyEnd:]
		}
		if !whole || !ed25519.Verify(r.key, r.statement(), r.signature) {
			return nil, fault.New(fault.Malformed, "the receipt %s is not as it was signed, so it proves nothing", fault.Quote(parts[0])).
				Try("Copy it again, whole.")
		}
		receipts = append(receipts, r)
	}
	if receipts == nil {
		return nil, fault.New(fault.Malformed, "there is no receipt in %s", fault.Quote(text)).
			Try(`A receipt is one long word that begins with %q.`, ReceiptMark)
	}
	return receipts, nil
}
