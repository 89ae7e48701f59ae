"
Code assigned to a name that is neither a variable nor a global.
"
Class {
	#name : 'UndeclaredVariableWrite',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
