Extension { #name : 'Number' }

{ #category : '*Geometry' }
Number >> @ y [

	^ Point basicNew setX: self setY: y
]

{ #category : '*Geometry' }
Number >> asPoint [

	^ self @ self
]

{ #category : '*Geometry' }
Number >> adaptToPoint: aPoint andSend: selector [

	^ aPoint perform: selector with: self @ self
]
