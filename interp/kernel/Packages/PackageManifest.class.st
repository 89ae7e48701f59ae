"
I am the superclass of the notes that Pharo's tools keep about a package. They load like any class and are never consulted.
"
Class {
	#name : 'PackageManifest',
	#superclass : 'Object',
	#category : 'Packages',
	#package : 'Packages'
}
