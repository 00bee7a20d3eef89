package clipboard

import (
	"bytes"
	"errors"
	"runtime"
	"unsafe"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

const (
	textType = "public.utf8-plain-text"
	pngFile  = 4 // NSBitmapImageFileTypePNG
)

// send calls a method. As always in Objective-C, that gives nil if the receiver is nil.
func send(to objc.ID, method string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(method), args...)
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func nsString(text string) objc.ID { return send(class("NSString"), "stringWithUTF8String:", text) }

func goBytes(data objc.ID) []byte {
	start := objc.Send[unsafe.Pointer](data, objc.RegisterName("bytes"))
	if start == nil {
		return nil
	}
	return bytes.Clone(unsafe.Slice((*byte)(start), int(send(data, "length"))))
}

func goString(text objc.ID) string {
	const utf8Encoding = 4
	return string(goBytes(send(text, "dataUsingEncoding:", utf8Encoding)))
}

// withPasteboard frees afterwards what use has made.
func withPasteboard(use func(board objc.ID) error) error {
	if _, err := purego.Dlopen("/System/Library/Frameworks/AppKit.framework/AppKit", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err != nil {
		return err
	}
	runtime.LockOSThread() // a pool belongs to its thread
	defer runtime.UnlockOSThread()
	pool := send(class("NSAutoreleasePool"), "new")
	defer send(pool, "drain")
	return use(send(class("NSPasteboard"), "generalPasteboard"))
}

func writeText(text string) error {
	return withPasteboard(func(board objc.ID) error {
		send(board, "clearContents")
		if !objc.Send[bool](board, objc.RegisterName("setString:forType:"), nsString(text), nsString(textType)) {
			return errors.New("the pasteboard refused the text")
		}
		return nil
	})
}

func read(textOnly bool) (contents Contents, err error) {
	err = withPasteboard(func(board objc.ID) error {
		contents.Text = goString(send(board, "stringForType:", nsString(textType)))
		if textOnly {
			return nil
		}
		contents.Files = files(board)
		png := picture(board)
		if send(png, "length") > mostBytes {
			return errTooLarge
		}
		contents.Picture = goBytes(png)
		return nil
	})
	return contents, err
}

func files(board objc.ID) (paths []string) {
	items := send(board, "pasteboardItems")
	for n := range int(send(items, "count")) {
		address := send(send(items, "objectAtIndex:", n), "stringForType:", nsString("public.file-url"))
		if address != 0 {
			paths = append(paths, goString(send(send(class("NSURL"), "URLWithString:", address), "path")))
		}
	}
	return paths
}

// picture is the data of a PNG, or nil. Safari and Preview offer only TIFF.
func picture(board objc.ID) objc.ID {
	if png := send(board, "dataForType:", nsString("public.png")); png != 0 {
		return png
	}
	tiff := send(board, "dataForType:", nsString("public.tiff"))
	if tiff == 0 {
		return 0
	}
	bitmap := send(class("NSBitmapImageRep"), "imageRepWithData:", tiff)
	return send(bitmap, "representationUsingType:properties:", pngFile, send(class("NSDictionary"), "dictionary"))
}
