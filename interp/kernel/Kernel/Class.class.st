"
A class: it has a name, class variables, and a metaclass for its own methods and slots.
"
Class {
	#name : 'Class',
	#superclass : 'Behavior',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'subclass creation' }
Class >> << aSymbol [
	"Begins a class definition: (Object << #Counter slots: { #count }; package: 'Demo') install."

	^ ClassBuilder new superclass: self; name: aSymbol; yourself
]

{ #category : 'class variables' }
Class >> addClassVarNamed: aString [

	self definitionBuilder sharedVariables: (self classVarNames copyWith: aString); install
]

{ #category : 'class variables' }
Class >> classVarNamed: aString [

	<primitive: 'class.variable'>
	^ NotFound signalFor: aString in: self
]

{ #category : 'class variables' }
Class >> classVarNamed: aString put: anObject [

	<primitive: 'class.setVariable'>
	^ NotFound signalFor: aString in: self
]

{ #category : 'class variables' }
Class >> classVarNames [

	^ self definitionBuilder sharedVariables
]

{ #category : 'private' }
Class >> defineSubclass: parts [

	<primitive: 'class.define'>
	^ self error: 'A class needs a name'
]

{ #category : 'private' }
Class >> definitionBuilder [
	"A builder that would define this class as it is."

	^ ClassBuilder new superclass: self superclass; parts: self definitionParts
]

{ #category : 'private' }
Class >> definitionParts [

	<primitive: 'class.definition'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Class >> definitionString [

	^ String streamContents: [ :stream |
		  stream print: self superclass; nextPutAll: ' << '; print: self name.
		  { 'slots:' -> self instVarNames. 'sharedVariables:' -> self classVarNames } do: [ :part |
			  part value ifNotEmpty: [ :names |
				  stream crtab; nextPutAll: part key; nextPutAll: ' { '.
				  names printOn: stream delimiter: ' . '.
				  stream nextPutAll: ' };' ] ].
		  stream crtab; nextPutAll: 'package: '; print: self packageName asString ]
]

{ #category : 'class variables' }
Class >> hasClassVarNamed: aString [

	^ self classVarNames includes: aString asSymbol
]

{ #category : 'testing' }
Class >> isClass [

	^ true
]

{ #category : 'class variables' }
Class >> removeClassVarNamed: aString [

	self definitionBuilder sharedVariables: (self classVarNames copyWithout: aString asSymbol); install
]

{ #category : 'removing' }
Class >> removeFromSystem [

	<primitive: 'class.remove'>
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol [

	^ (self << aSymbol) install
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: slots [

	^ self subclass: aSymbol instanceVariableNames: slots classVariableNames: '' package: 'Unclassified'
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: slots classVariableNames: variables category: package [

	^ self subclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package [

	^ self
		  subclass: aSymbol
		  instanceVariableNames: slots
		  classVariableNames: variables
		  poolDictionaries: ''
		  package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: slots classVariableNames: variables poolDictionaries: pools category: package [

	^ self
		  subclass: aSymbol
		  instanceVariableNames: slots
		  classVariableNames: variables
		  poolDictionaries: pools
		  package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: slots classVariableNames: variables poolDictionaries: pools package: package [

	^ (self << aSymbol)
		  slots: slots substrings;
		  sharedVariables: variables substrings;
		  sharedPools: pools substrings;
		  package: package;
		  install
]

{ #category : 'class definition' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables category: package [

	^ self variableByteSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package
]

{ #category : 'subclass creation' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package [

	^ (self << aSymbol)
		  type: 'bytes';
		  slots: slots substrings;
		  sharedVariables: variables substrings;
		  package: package;
		  install
]

{ #category : 'class definition' }
Class >> variableSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables category: package [

	^ self variableSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package
]

{ #category : 'subclass creation' }
Class >> variableSubclass: aSymbol instanceVariableNames: slots classVariableNames: variables package: package [

	^ (self << aSymbol)
		  type: 'variable';
		  slots: slots substrings;
		  sharedVariables: variables substrings;
		  package: package;
		  install
]
