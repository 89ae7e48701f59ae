"
How often a block ran in how much time, as BlockClosure>>benchFor: answers it.
"
Class {
	#name : 'BenchmarkResult',
	#superclass : 'Object',
	#instVars : [
		'iterations',
		'elapsedTime'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
BenchmarkResult class >> iterations: anInteger elapsedTime: aDuration [

	^ self new setIterations: anInteger elapsedTime: aDuration
]

{ #category : 'accessing' }
BenchmarkResult >> iterations [

	^ iterations
]

{ #category : 'accessing' }
BenchmarkResult >> elapsedTime [

	^ elapsedTime
]

{ #category : 'accessing' }
BenchmarkResult >> frequency [
	"Runs per second."

	^ iterations / elapsedTime totalSeconds
]

{ #category : 'accessing' }
BenchmarkResult >> period [

	^ elapsedTime / iterations
]

{ #category : 'printing' }
BenchmarkResult >> printOn: aStream [

	self frequency printOn: aStream showingDecimalPlaces: 3.
	aStream nextPutAll: ' per second'
]

{ #category : 'private' }
BenchmarkResult >> setIterations: anInteger elapsedTime: aDuration [

	iterations := anInteger.
	elapsedTime := aDuration
]
