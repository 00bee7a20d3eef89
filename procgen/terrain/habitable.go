package terrain

// RoomyM is the room that the longest koi needs.
const RoomyM = 0.45

// Habitable reports whether koi of any length can live in the pond.
func (p Pond) Habitable() bool { return !p.Stream && p.MostRoom >= RoomyM }
