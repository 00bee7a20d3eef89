package shot

var bookScenes []scene
