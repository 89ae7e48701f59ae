"
I tie one property of a JSON map to a part of an object. Send me valueSchema: if its value needs a mapping too.
"
Class {
	#name : 'NeoJSONPropertyMapping',
	#superclass : 'Object',
	#instVars : [
		'propertyName',
		'getter',
		'setter',
		'valueSchema'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'accessing' }
NeoJSONPropertyMapping >> propertyName [

	^ propertyName
]

{ #category : 'initialization' }
NeoJSONPropertyMapping >> propertyName: aString getter: getBlock setter: setBlock [

	propertyName := aString asString.
	getter := getBlock.
	setter := setBlock
]

{ #category : 'accessing' }
NeoJSONPropertyMapping >> set: value in: anObject [

	setter value: anObject value: value
]

{ #category : 'accessing' }
NeoJSONPropertyMapping >> valueIn: anObject [

	^ getter value: anObject
]

{ #category : 'accessing' }
NeoJSONPropertyMapping >> valueSchema [

	^ valueSchema
]

{ #category : 'accessing' }
NeoJSONPropertyMapping >> valueSchema: schema [

	valueSchema := schema
]
