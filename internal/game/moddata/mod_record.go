package moddata

import (
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// modRecords is on a Garden that has been played with a mod.
var modRecords = ecs.RegisterNote[modRecord]("nishiki.mods")

type modRecord struct {
	Mods  []usedMod
	Genes []string // that the garden's mods have had
	Told  []string // the changes that the player has heard of
}

type usedMod struct {
	Name   string
	Folder bool // of assets, and not compiled in
	Missed bool // the player has been told that it is absent
	// Parts names the components, genes and card kinds that were registered beside it. Registrations do not say
	// which mod they are for, so other mods' are among them.
	Parts []string
}

// recordMods brings the garden's record up to date, and returns what the player must know of the differences.
func recordMods(w *ecs.World, kinds CardKinds) (warnings []string) {
	var old modRecord
	if saved := ecs.Peek(modRecords, w, ecs.First); saved != nil {
		old = *saved
	}
	next := modRecord{Mods: presentMods(old.Mods, kinds.Present), Genes: sortedSet(gardenGenes(w))}
	orphans := orphanedParts(w, old.Genes, kinds.Orphaned)
	unexplained := slices.Clone(orphans)
	for _, mod := range old.Mods {
		switch {
		case slices.ContainsFunc(next.Mods, mod.is):
		case mod.Folder && !origin.FolderAbsent(mod.Name):
			next.Mods = append(next.Mods, mod)
		case origin.FolderFound(mod.Name): // the player has switched it off, or is told what is wrong with it
			next.Mods = append(next.Mods, mod)
			unexplained = slices.DeleteFunc(unexplained, mod.had)
		case slices.ContainsFunc(orphans, mod.had):
			if !mod.Missed {
				warnings = append(warnings, assets.Say("mods.absent", mod.Name))
			}
			mod.Missed = true
			next.Mods = append(next.Mods, mod)
			unexplained = slices.DeleteFunc(unexplained, mod.had)
		case mod.Missed: // the last of its data has gone
		default: // it left nothing behind, so it is forgotten
			warnings = append(warnings, assets.Say("mods.gone", mod.Name))
		}
	}

	var nameless []string
	for _, part := range unexplained {
		next.Told = append(next.Told, part)
		if !slices.Contains(old.Told, part) {
			nameless = append(nameless, part)
		}
	}
	if nameless != nil {
		warnings = append(warnings, assets.Say("mods.nameless", joinNames(nameless)))
	}

	for _, g := range genes {
		var news []string
		for _, allele := range g.retired(w) {
			change := g.name + " " + allele
			next.Told = append(next.Told, change)
			if !slices.Contains(old.Told, change) {
				news = append(news, allele)
			}
		}
		if news != nil {
			warnings = append(warnings, assets.Say("mods.retired", g.places.Owner(), g.name, joinNames(news)))
		}
	}

	if len(next.Mods)+len(next.Genes)+len(next.Told) > 0 {
		modRecords.Set(w, ecs.First, next)
	} else {
		modRecords.Remove(w, ecs.First)
	}
	return warnings
}

func (m usedMod) is(other usedMod) bool { return m.Name == other.Name && m.Folder == other.Folder }

func (m usedMod) had(part string) bool { return slices.Contains(m.Parts, part) }

// presentMods describes the mods that are here, adding to what was recorded of them.
func presentMods(recorded []usedMod, cardKinds []string) (mods []usedMod) {
	parts := slices.Clone(cardKinds)
	for _, component := range ecs.Components() {
		if component.Owner() != "" && component.Spec().Saved {
			parts = append(parts, component.Name())
		}
	}
	for _, name := range origin.CompiledMods() {
		mod := usedMod{Name: name, Parts: parts}
		if at := slices.IndexFunc(recorded, mod.is); at >= 0 {
			mod.Parts = slices.Concat(parts, recorded[at].Parts)
		}
		mod.Parts = sortedSet(mod.Parts)
		mods = append(mods, mod)
	}
	for _, name := range origin.FolderMods() {
		mods = append(mods, usedMod{Name: name, Folder: true})
	}
	return mods
}

// orphanedParts names the components, genes and card kinds that a garden has, and no mod here registers.
func orphanedParts(w *ecs.World, recordedGenes, cardKinds []string) []string {
	parts := slices.Concat(statuses.Of(w).absent, cardKinds)
	for _, gene := range recordedGenes {
		if geneCalled(gene) == nil {
			parts = append(parts, gene)
		}
	}
	return sortedSet(parts)
}

// retired names the alleles that some koi or eggs have, and that the mod does not list.
func (g *Gene) retired(w *ecs.World) (alleles []string) {
	for _, id := range w.Holders(modGenes) {
		for _, one := range storedGenotypes(w, id).find(g.name).Copies {
			if one.Form == namedCopy && g.rank(one.Allele) == len(g.alleles) {
				alleles = withName(alleles, one.Allele)
			}
		}
	}
	return sortedSet(alleles)
}
