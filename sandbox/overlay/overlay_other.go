//go:build !linux

package overlay

import "errors"

// NewBase fails on this system.
func NewBase([][]byte) (*Base, error) { return nil, errors.ErrUnsupported }

// NewBlankView fails on this system.
func NewBlankView(int) (*View, error) { return nil, errors.ErrUnsupported }

// NewView is never reached.
func (*Base) NewView(int) (*View, error) { return nil, errors.ErrUnsupported }

// Written is never reached.
func (*View) Written(func(page int) bool) {}

// Close is never reached.
func (*View) Close() {}
