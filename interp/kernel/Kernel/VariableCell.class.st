"
Where a variable lives that blocks share and assign. Only the system sees one.
"
Class {
	#name : 'VariableCell',
	#superclass : 'Object',
	#instVars : [
		'value'
	],
	#type : 'cell',
	#category : 'Kernel',
	#package : 'Kernel'
}
