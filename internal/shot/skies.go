package shot

var skyScenes []scene
