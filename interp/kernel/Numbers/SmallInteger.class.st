"
An integer of at most 61 bits, which takes no memory of its own. Equal small integers are identical.
"
Class {
	#name : 'SmallInteger',
	#superclass : 'Integer',
	#type : 'immediate',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'constants' }
SmallInteger class >> maxVal [

	^ 1152921504606846975
]

{ #category : 'constants' }
SmallInteger class >> minVal [

	^ -1152921504606846976
]

{ #category : 'testing' }
SmallInteger >> isLarge [

	^ false
]

{ #category : 'comparing' }
SmallInteger >> hash [

	^ self
]
