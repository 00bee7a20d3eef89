// Package components is the game's data: what entities are made of, the commands that change them, and the events
// that tell of changes. It is the one import that a mod's data needs.
//
//	var hungers = Register[float32]("hunger", Spec{Saved: true})  // in a package-level variable
//
//	id := w.Create(hungers.With(1))       // make an entity
//	hungers.Set(w, id, 2)                 // add or replace a component
//	*hungers.Get(w, id) += 1              // read or write it; nil if the entity lacks it
//	hungers.Remove(w, id)
//	w.Destroy(id)
//
//	Each2(w, hungers, Poses, func(id ID, hunger *float32, pose *Pose) { … })  // a loop
//	ids := w.Query(Has(hungers), Lacks(Passers)).Refresh()                    // any other question
//
// A koi has Genes, Identities, Lives, Poses and Swims. Eggs have Clutches, food has Pellets, and those, Plants, Items
// and Guests all have Placements. A card is any of these with Cards in place of its pose or placement. The entity Garden
// holds what there is only one of, such as Clocks.
package components
