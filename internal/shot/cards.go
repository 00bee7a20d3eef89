package shot

var cardScenes []scene
