package main

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"

	"nishiki/internal/cli"
	"nishiki/internal/play"
)

const bundleID = "nishiki.game"

const plistHead = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
`

const infoPlist = plistHead + `<plist version="1.0"><dict>
	<key>CFBundleName</key><string>Nishiki</string>
	<key>CFBundleIdentifier</key><string>` + bundleID + `</string>
	<key>CFBundleExecutable</key><string>nishiki</string>
	<key>CFBundleIconFile</key><string>nishiki.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`

const iconPath = "Resources/nishiki.icns"

// sealPlist has the hashes of the app's only resource, in the old form and in the new. Its rules are those of codesign's
// defaults that can apply to this app.
const sealPlist = plistHead + `<plist version="1.0"><dict>
	<key>files</key><dict>
		<key>` + iconPath + `</key><data>%s</data>
	</dict>
	<key>files2</key><dict>
		<key>` + iconPath + `</key><dict><key>hash2</key><data>%s</data></dict>
	</dict>
	<key>rules</key><dict>
		<key>^Resources/</key><true/>
		<key>^version.plist$</key><true/>
	</dict>
	<key>rules2</key><dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/</key>
		<dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^[^/]+$</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
	</dict>
</dict></plist>
`

// appContents is what lies in Nishiki.app/Contents, by path. The program's signature covers all the rest.
func appContents(program []byte) (map[string][]byte, error) {
	info := fmt.Appendf(nil, infoPlist, cli.Version)
	icon := chunk("icns", chunk("ic08", play.Icon))
	oldHash, hash := sha1.Sum(icon), sha256.Sum256(icon)
	seal := fmt.Appendf(nil, sealPlist, base64.StdEncoding.EncodeToString(oldHash[:]), base64.StdEncoding.EncodeToString(hash[:]))
	signed, err := signAdHoc(program, info, seal)
	return map[string][]byte{"MacOS/nishiki": signed, "Info.plist": info, iconPath: icon, "_CodeSignature/CodeResources": seal}, err
}

// chunk is how an Apple icon file and each picture in it are framed. ic08 is a PNG of 256 pixels.
func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
