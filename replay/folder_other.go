//go:build !linux

package replay

func (f *Folder) linkRound(Files) (path string, ok bool) { return "", false }
