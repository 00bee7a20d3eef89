// Package ecs is the engine under the game: entities, components, queries, the snapshot and the pages of a save.
// It knows nothing of koi. Each World wraps a donburi world, and adds what a deterministic game needs:
//
//   - IDs that are never used again, and are the same in the simulation's world and the render world.
//   - Queries in order of ID, over slices of pointers.
//   - One Spec for each component, which gives it saving, hashing and the snapshot.
//   - Parking: an entity with the parking component is skipped by queries, and is saved only when it changes.
//
// Mods reach the types here through package components. The plain functions, such as Unsaved, are the game's alone.
package ecs
