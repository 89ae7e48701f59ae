"
I am the superclass of a project's baseline. It loads like any class and is never consulted: all packages given to one load are defined together, in whatever order they need.
"
Class {
	#name : 'BaselineOf',
	#superclass : 'ConfigurationOf',
	#category : 'Packages',
	#package : 'Packages'
}
