"
I am a grid of fixed size, reached by row and then column, both from 1.
"
Class {
	#name : 'Array2D',
	#superclass : 'Collection',
	#instVars : [
		'numberOfRows',
		'numberOfColumns',
		'contents'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Array2D class >> column: aCollection [

	^ self rows: aCollection size columns: 1 contents: aCollection asNewArray
]

{ #category : 'instance creation' }
Array2D class >> diagonal: aSequence [

	^ self new: aSequence size tabulate: [ :row :column |
		  row = column ifTrue: [ aSequence at: row ] ifFalse: [ 0 ] ]
]

{ #category : 'instance creation' }
Array2D class >> identity: size [

	^ self diagonal: (Array new: size withAll: 1)
]

{ #category : 'instance creation' }
Array2D class >> new: size [
	"A square."

	^ self rows: size columns: size
]

{ #category : 'instance creation' }
Array2D class >> new: size element: anObject [

	^ self rows: size columns: size element: anObject
]

{ #category : 'instance creation' }
Array2D class >> new: size tabulate: aBlock [

	^ self rows: size columns: size tabulate: aBlock
]

{ #category : 'instance creation' }
Array2D class >> ones: size [

	^ self new: size element: 1
]

{ #category : 'instance creation' }
Array2D class >> row: aCollection [

	^ self rows: 1 columns: aCollection size contents: aCollection asNewArray
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns [

	^ self rows: rows columns: columns contents: (Array new: rows * columns)
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns contents: anArray [
	"anArray holds the rows one after another."

	^ self basicNew initialize setRows: rows columns: columns contents: anArray
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns element: anObject [

	^ (self rows: rows columns: columns) atAllPut: anObject
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns tabulate: aBlock [

	| grid |
	grid := self rows: rows columns: columns.
	grid indicesDo: [ :row :column | grid at: row at: column put: (aBlock value: row value: column) ].
	^ grid
]

{ #category : 'instance creation' }
Array2D class >> zeros: size [

	^ self new: size element: 0
]

{ #category : 'arithmetic' }
Array2D >> +* other [
	"The matrix product, with a grid or with a sequence taken as a column."

	other isSequenceable ifTrue: [ ^ (self +* (self species column: other)) asArray ].
	numberOfColumns = other numberOfRows ifFalse: [ ^ self errorSizeMismatch ].
	^ self species rows: numberOfRows columns: other numberOfColumns tabulate: [ :row :column |
		  (1 to: numberOfColumns) sumNumbers: [ :index |
			  (self at: row at: index) * (other at: index at: column) ] ]
]

{ #category : 'comparing' }
Array2D >> = other [

	^ self species == other species and: [
		  numberOfRows = other numberOfRows and: [
			  numberOfColumns = other numberOfColumns and: [ contents = other asArray ] ] ]
]

{ #category : 'arithmetic' }
Array2D >> adaptToCollection: aGrid andSend: selector [

	^ aGrid with: self collect: [ :left :right | left perform: selector with: right ]
]

{ #category : 'adding' }
Array2D >> add: anObject [

	^ self shouldNotImplement
]

{ #category : 'converting' }
Array2D >> asArray [

	^ contents copy
]

{ #category : 'accessing' }
Array2D >> at: row at: column [

	^ contents at: (self indexOfRow: row column: column)
]

{ #category : 'accessing' }
Array2D >> at: row at: column ifInvalid: anObject [

	^ ((row between: 1 and: numberOfRows) and: [ column between: 1 and: numberOfColumns ])
		  ifTrue: [ self at: row at: column ]
		  ifFalse: [ anObject ]
]

{ #category : 'accessing' }
Array2D >> at: row at: column incrementBy: amount [

	^ contents at: (self indexOfRow: row column: column) incrementBy: amount
]

{ #category : 'accessing' }
Array2D >> at: row at: column put: anObject [

	^ contents at: (self indexOfRow: row column: column) put: anObject
]

{ #category : 'accessing' }
Array2D >> atAllPut: anObject [

	contents atAllPut: anObject
]

{ #category : 'accessing' }
Array2D >> atColumn: column [

	^ (1 to: numberOfRows) collect: [ :row | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> atColumn: column put: aSequence [

	(1 to: numberOfRows) with: aSequence do: [ :row :each | self at: row at: column put: each ].
	^ aSequence
]

{ #category : 'accessing' }
Array2D >> atRow: row [

	^ (1 to: numberOfColumns) collect: [ :column | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> atRow: row put: aSequence [

	(1 to: numberOfColumns) with: aSequence do: [ :column :each | self at: row at: column put: each ].
	^ aSequence
]

{ #category : 'accessing' }
Array2D >> atRows: firstRow to: lastRow columns: firstColumn to: lastColumn [

	^ self species
		  rows: lastRow - firstRow + 1
		  columns: lastColumn - firstColumn + 1
		  tabulate: [ :row :column | self at: firstRow + row - 1 at: firstColumn + column - 1 ]
]

{ #category : 'enumerating' }
Array2D >> collect: aBlock [

	^ self species rows: numberOfRows columns: numberOfColumns contents: (contents collect: aBlock)
]

{ #category : 'accessing' }
Array2D >> columnCount [

	^ numberOfColumns
]

{ #category : 'enumerating' }
Array2D >> columnsDo: aBlock [

	1 to: numberOfColumns do: [ :column | aBlock value: (self atColumn: column) ]
]

{ #category : 'accessing' }
Array2D >> diagonal [

	^ (1 to: (numberOfRows min: numberOfColumns)) collect: [ :index | self at: index at: index ]
]

{ #category : 'enumerating' }
Array2D >> do: aBlock [

	contents do: aBlock
]

{ #category : 'comparing' }
Array2D >> hash [

	^ contents hash
]

{ #category : 'accessing' }
Array2D >> indexOf: anObject [
	"Its row @ column, or 0 @ 0."

	^ self indexOf: anObject ifAbsent: [ 0 @ 0 ]
]

{ #category : 'accessing' }
Array2D >> indexOf: anObject ifAbsent: absentBlock [

	self withIndicesDo: [ :each :row :column | each = anObject ifTrue: [ ^ row @ column ] ].
	^ absentBlock value
]

{ #category : 'private' }
Array2D >> indexOfRow: row column: column [

	(row >= 1 and: [ row <= numberOfRows ]) ifFalse: [
		^ SubscriptOutOfBounds signalFor: row lowerBound: 1 upperBound: numberOfRows in: self ].
	(column >= 1 and: [ column <= numberOfColumns ]) ifFalse: [
		^ SubscriptOutOfBounds signalFor: column lowerBound: 1 upperBound: numberOfColumns in: self ].
	^ row - 1 * numberOfColumns + column
]

{ #category : 'enumerating' }
Array2D >> indicesCollect: aBlock [

	^ self species rows: numberOfRows columns: numberOfColumns tabulate: aBlock
]

{ #category : 'enumerating' }
Array2D >> indicesDo: aBlock [

	1 to: numberOfRows do: [ :row |
		1 to: numberOfColumns do: [ :column | aBlock value: row value: column ] ]
]

{ #category : 'accessing' }
Array2D >> numberOfColumns [

	^ numberOfColumns
]

{ #category : 'accessing' }
Array2D >> numberOfRows [

	^ numberOfRows
]

{ #category : 'copying' }
Array2D >> postCopy [

	contents := contents copy
]

{ #category : 'printing' }
Array2D >> printOn: aStream [

	aStream nextPut: $(.
	(1 to: numberOfRows)
		do: [ :row | (self atRow: row) printOn: aStream delimiter: ' ' ]
		separatedBy: [ aStream cr ].
	aStream nextPutAll: ' )'
]

{ #category : 'removing' }
Array2D >> remove: anObject ifAbsent: absentBlock [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
Array2D >> replaceAll: oldObject with: newObject [

	contents replaceAll: oldObject with: newObject
]

{ #category : 'accessing' }
Array2D >> rowCount [

	^ numberOfRows
]

{ #category : 'enumerating' }
Array2D >> rowsDo: aBlock [

	1 to: numberOfRows do: [ :row | aBlock value: (self atRow: row) ]
]

{ #category : 'enumerating' }
Array2D >> select: aBlock [
	"A grid cannot have gaps. Use asArray first."

	^ self shouldNotImplement
]

{ #category : 'private' }
Array2D >> setRows: rows columns: columns contents: anArray [

	rows * columns = anArray size ifFalse: [ ^ self errorSizeMismatch ].
	numberOfRows := rows.
	numberOfColumns := columns.
	contents := anArray
]

{ #category : 'accessing' }
Array2D >> size [

	^ contents size
]

{ #category : 'printing' }
Array2D >> storeOn: aStream [

	aStream nextPut: $(; nextPutAll: self class name; nextPutAll: ' rows: '; print: numberOfRows.
	aStream
		nextPutAll: ' columns: ';
		print: numberOfColumns;
		nextPutAll: ' contents: ';
		store: contents;
		nextPutAll: ' copy)'
]

{ #category : 'accessing' }
Array2D >> swap: row at: column with: otherRow at: otherColumn [

	contents
		swap: (self indexOfRow: row column: column)
		with: (self indexOfRow: otherRow column: otherColumn)
]

{ #category : 'accessing' }
Array2D >> swapColumn: column withColumn: other [

	1 to: numberOfRows do: [ :row | self swap: row at: column with: row at: other ]
]

{ #category : 'accessing' }
Array2D >> swapRow: row withRow: other [

	1 to: numberOfColumns do: [ :column | self swap: row at: column with: other at: column ]
]

{ #category : 'accessing' }
Array2D >> transposed [

	^ self species
		  rows: numberOfColumns
		  columns: numberOfRows
		  tabulate: [ :row :column | self at: column at: row ]
]

{ #category : 'enumerating' }
Array2D >> with: aGrid collect: aBlock [

	(numberOfRows = aGrid numberOfRows and: [ numberOfColumns = aGrid numberOfColumns ]) ifFalse: [
		^ self errorSizeMismatch ].
	^ self withIndicesCollect: [ :each :row :column |
		  aBlock value: each value: (aGrid at: row at: column) ]
]

{ #category : 'enumerating' }
Array2D >> with: aGrid do: aBlock [

	self with: aGrid collect: aBlock
]

{ #category : 'enumerating' }
Array2D >> withIndicesCollect: aBlock [

	^ self indicesCollect: [ :row :column |
		  aBlock value: (self at: row at: column) value: row value: column ]
]

{ #category : 'enumerating' }
Array2D >> withIndicesDo: aBlock [

	self indicesDo: [ :row :column | aBlock value: (self at: row at: column) value: row value: column ]
]
