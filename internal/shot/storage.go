package shot

var storageScenes []scene
