// Package link lets the tuner and a running game find each other and talk over HTTP. No other computer or web page can
// join in.
package link

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Server answers on the loopback interface only.
type Server struct {
	Port   int
	server *http.Server
}

func address(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

// Listen serves until Close. Port 0 picks a free one.
func Listen(port int, handler http.Handler) (*Server, error) {
	listener, err := net.Listen("tcp", address(port))
	if err != nil {
		return nil, err
	}
	s := &Server{Port: listener.Addr().(*net.TCPAddr).Port}
	s.server = &http.Server{Handler: s.guard(handler), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.server.Serve(listener) }() // it ends with Close
	return s, nil
}

// URL is the address to open.
func (s *Server) URL() string { return "http://" + address(s.Port) + "/" }

// Close stops listening and ends every connection.
func (s *Server) Close() { _ = s.server.Close() }

// guard keeps out other web pages, which can send requests to loopback, or point a name of their own at it.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin"); {
		case name != "127.0.0.1" && name != "localhost":
			http.Error(w, "This answers only as "+s.URL(), http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "This answers only its own page.", http.StatusForbidden)
		default:
			w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Cache-Control", "no-store")
			next.ServeHTTP(w, r)
		}
	})
}

// maxRequestBytes has room for a text asset of 1 MiB, quoted, with the text that it replaces.
const maxRequestBytes = 5 << 20

// JSON turns a function into a handler. The request and the response are JSON. An error is sent as plain text.
func JSON[In, Out any](answer func(In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		var out Out
		var err error
		if r.Method != http.MethodGet {
			if err = json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(&in); err != nil {
				err = fmt.Errorf("the request cannot be read: %w", err)
			}
		}
		if err == nil {
			out, err = answer(in)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(out) // it fails only if the client has gone
	}
}
